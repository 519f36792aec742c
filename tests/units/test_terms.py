from agentbench.measures.retrieval.terms import terms


def test_identifiers_are_split_and_kept_whole():
    assert list(terms("parseHTTPHeader2 __x_ray__ Cart")) == [
        *("parsehttpheader2", "parse", "http", "header"),
        *("__x_ray__", "ray", "cart"),
    ]
