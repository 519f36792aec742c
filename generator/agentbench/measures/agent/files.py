"""What follows from the files that a trial read and edited, and those that it was expected to."""

from collections.abc import Collection

Names = Collection[str] | None  # None where they are unknown


def missed(expected: Collection[str], read: Names, edited: Names) -> list[str]:
    return sorted(set(expected).difference(read or (), edited or ()))


def file_metrics(expected: Collection[str], read: Names, edited: Names) -> dict[str, float]:
    lists = {"files_read": read, "files_edited": edited}
    metrics: dict[str, float] = {name: len(files) for name, files in lists.items() if files is not None}
    wanted, lacking = set(expected), missed(expected, read, edited)
    if wanted and (read is not None or not lacking):  # without the reads, only a full recall can be known
        metrics["recall"] = (len(wanted) - len(lacking)) / len(wanted)
    if wanted and read is not None:
        metrics["irrelevant_reads"] = len(set(read) - wanted)
        if read:
            metrics["irrelevant_read_ratio"] = metrics["irrelevant_reads"] / len(read)
    return metrics
