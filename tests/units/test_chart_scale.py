"""The scale of a chart's axis."""

from hypothesis import given
from hypothesis import strategies as st

from agentbench.report.charts import Scale


@given(st.lists(st.floats(1e-6, 1e9), min_size=1, max_size=5), st.booleans())
def test_an_axis_holds_every_value(values, log):
    ticks = Scale(values, 0, 100, log).ticks
    assert 2 <= len(ticks) <= 12
    assert ticks[0] <= min(values) * 1.000001
    assert ticks[-1] >= max(values) * 0.999999
