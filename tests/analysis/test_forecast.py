import pytest

from gmsheets.analysis.forecast import Forecast, error_of_mean, error_of_share
from gmsheets.analysis.simulation import DEALT, Sample
from gmsheets.core.report import Standing


@pytest.mark.parametrize(
    ("hits", "runs", "low", "high"), [(50, 100, 0.4038, 0.5962), (0, 100, 0, 0.0370), (1, 10, 0.0179, 0.4042)]
)
def test_the_error_of_a_share_reaches_the_farther_end_of_wilsons_95_percent_interval(hits, runs, low, high):
    share = hits / runs
    assert error_of_share(hits, runs) == pytest.approx(max(share - low, high - share), abs=1e-4)


def test_the_error_of_a_mean_is_1_96_standard_errors():
    """Fifty 0s and fifty 2s: the variance is 100/99, so the standard error is 0.1005."""
    assert error_of_mean(100, 200, 100) == pytest.approx(0.19699, abs=1e-5)


def test_the_post_gives_those_errors():
    sample = Sample(100)
    sample.sums.update({("Lance", DEALT): 100, ("Lance", "kill"): 50})
    sample.squares.update({("Lance", DEALT): 200})
    lance = Standing("Lance", "Blue", "Blue", "Active", 1, 1, True, True, False)
    table, _ = Forecast(sample, [lance], is_exact=False).fates()
    assert table.rows[0].cells == ("Lance", "1.00 ±0.20", "0", "50.0% ±9.6")
