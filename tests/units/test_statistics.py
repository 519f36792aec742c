"""The statistical functions, against SciPy and NumPy where they have the same."""

import math

import numpy
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from scipy import stats

from agentbench.analysis import statistics
from agentbench.analysis.comparison import range_verdict
from agentbench.model import Metric


@pytest.mark.parametrize("freedom", [*range(1, 40), 99, 1000, 1001, 50_000])
def test_t_equals_scipys(freedom):
    assert statistics.t_critical(freedom) == pytest.approx(stats.t.ppf(0.975, freedom), rel=1e-7)


@given(st.lists(st.floats(0.01, 1000), min_size=6, max_size=80))
def test_the_geometric_mean_and_its_interval_equal_scipys(ratios):
    logs = numpy.log(ratios)
    assume(logs.std() > 1e-6)
    expected = stats.t.interval(0.95, len(logs) - 1, logs.mean(), stats.sem(logs))
    assert statistics.geomean(ratios) == pytest.approx(stats.gmean(ratios))
    assert statistics.geomean_interval(ratios) == pytest.approx([math.exp(end) for end in expected])


@given(st.integers(0, 300), st.integers(1, 300))
def test_shares_and_the_sign_test_equal_scipys(hits, misses):
    expected = stats.binomtest(hits, hits + misses)
    assert statistics.share_interval(hits, hits + misses) == pytest.approx(
        tuple(expected.proportion_ci(method="wilson")), abs=1e-9
    )
    assert statistics.sign_test(hits, misses) == pytest.approx(expected.pvalue)


@pytest.mark.parametrize(("percent", "needed"), [(90, 29), (95, 59), (99, 299)])
def test_a_percentile_needs_its_samples(percent, needed):
    values = [(n * 7919) % 1009 for n in range(needed)]
    assert statistics.percentile(values[1:], percent) is None
    assert statistics.percentile(values, percent) == numpy.percentile(values, percent, method="inverted_cdf")


def test_p_values_agree_with_scipy():
    values = [0.3, -0.1, 0.4, 0.2, 0.9, 0.1, 0.5]
    assert statistics.mean_p_value(values) == pytest.approx(stats.ttest_1samp(values, 0).pvalue)
    assert statistics.t_p_value(math.pi, 40) == pytest.approx(2 * stats.t.sf(math.pi, 40))


@pytest.mark.parametrize(
    ("lost", "gained", "clear"), [(0, 0, False), (4, 0, False), (6, 0, True), (9, 5, False)]
)
def test_a_clear_loss_of_successes_by_bonett_and_price(lost, gained, clear):
    assert statistics.clearly_lower([-1] * lost + [1] * gained + [0] * (40 - lost - gained)) == clear


def test_memory_that_reads_the_same_on_both_sides_is_not_better():
    memory = Metric("peak_rss_bytes", "bytes", compare="range")
    assert range_verdict([12_640_256, 12_644_352], [12_623_872, 12_627_968], memory) == "no_clear_difference"
    assert range_verdict([12_640_256, 12_644_352], [12_000_000, 12_004_096], memory) == "better"
