"""Trials that were recorded on two branches. A merge brings their parts into one folder."""

import shutil

import pytest


@pytest.fixture
def merged(shop, tmp_path_factory):
    """Does each piece of work on a branch of its own, and then merges them."""

    def merge(*branches):
        results, start, both = shop.project.root / "results", *map(tmp_path_factory.mktemp, "ab")
        results.mkdir(exist_ok=True)
        shutil.copytree(results, start, dirs_exist_ok=True)
        for work in branches:
            work()
            shutil.copytree(results, both, dirs_exist_ok=True)
            shutil.rmtree(results)
            shutil.copytree(start, results)
        shutil.copytree(both, results, dirs_exist_ok=True)

    return merge


def explored(shop):
    return [(t.repeat, t.metrics["exploration_tokens"]) for t in shop.trials if t.arm == "navi"]


@pytest.mark.parametrize("begun", [True, False])
def test_both_count(shop, merged, begun):
    if begun:
        shop.typed("baseline", 5)
    merged(lambda: shop.typed("navi", 1), lambda: shop.typed("navi", 2))
    shop.typed("navi", 3)
    assert (len(shop.runs), explored(shop)) == (1, [(1, 1), (2, 2), (3, 3)])
    assert "corrected" not in shop.limitations
    shop.plan(ids=("upgrade", "other"))
    shop.command("--carry-over")
    assert explored(shop) == [(1, 1), (2, 2), (3, 3)]


def test_a_correction_replaces_the_trial_that_it_meant(shop, merged):
    merged(lambda: shop.typed("navi", 1), lambda: [shop.typed("navi", n, "--repeat", 1) for n in (2, 20)])
    assert explored(shop) == [(1, 1), (2, 20)]
    shop.typed("navi", 200, "--repeat", 2)
    assert explored(shop) == [(1, 1), (2, 200)]
    assert shop.limitations["corrected"]["count"] == 2


def test_a_job_that_both_imported_counts_once(shop, merged):
    job = shop.project.root / "job"
    shop.project.write("job/one/result.json", '{"task_name": "upgrade", "trial_name": "one"}')
    merged(*[lambda: shop.command("--harbor", job, "--arm", "navi")] * 2)
    assert (len(shop.trials), shop.runs[-1].replaced) == (1, [])
