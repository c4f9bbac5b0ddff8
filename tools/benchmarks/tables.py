"""Prints Markdown tables, a row at a time."""


def head(title: str, *columns: str) -> None:
    """The first column is text, and the others are figures."""
    print(f"\n## {title}\n")
    row(*columns)
    print("|---|" + "--:|" * (len(columns) - 1))


def row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def seconds(value: float) -> str:
    return f"{value:.2f} s"


def megabytes(value: float) -> str:
    return f"{value:,.0f} MB" if value >= 20 else f"{value:.2f} MB"


def ratio(value: float, base: float) -> str:
    return f"{value / base:.2f}×" if value < 2 * base else f"{value / base:.1f}×"
