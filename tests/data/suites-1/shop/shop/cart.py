from shop.prices import gross_price


def total_due(items):
    return sum(gross_price(net) for net in items)
