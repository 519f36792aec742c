// Sorts tables, and shows the evidence pages' labels in the language that the reader came from.
(() => {
  const key = (cell) => {
    const figure = cell.querySelector("data");
    return figure ? Number(figure.value) : cell.textContent.trim();
  };

  function sort(table, heading) {
    const direction = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
    for (const other of heading.parentElement.cells) other.removeAttribute("aria-sort");
    heading.setAttribute("aria-sort", direction > 0 ? "ascending" : "descending");
    const words = new Intl.Collator(document.documentElement.lang, { numeric: true });
    const rows = [...table.tBodies[0].rows].map((row) => [key(row.cells[heading.cellIndex]), row]);
    rows.sort(([a], [b]) => {
      if (typeof a !== typeof b) return typeof a === "number" ? -1 : 1; // cells with no figure go last
      return direction * (typeof a === "number" ? a - b : words.compare(a, b));
    });
    table.tBodies[0].append(...rows.map(([, row]) => row));
  }

  function prepare() {
    if (!document.querySelector(".ab-meta")) return; // a page of the site that hosts these
    for (const table of document.querySelectorAll("article table")) {
      if (table.closest(".ab-facts") || !table.tHead || !table.tBodies.length) continue;
      for (const heading of table.tHead.rows[0].cells) {
        const button = document.createElement("button");
        button.className = "ab-sort";
        button.append(...heading.childNodes);
        button.addEventListener("click", () => sort(table, heading));
        heading.append(button);
      }
    }
    for (const dialog of document.querySelectorAll(".md-search[role=dialog]")) {
      dialog.setAttribute("aria-label", dialog.querySelector("input")?.placeholder ?? "");
    }
    const language = new URLSearchParams(location.search).get("lang");
    for (const group of document.querySelectorAll(".ab-each")) {
      const words = [...group.children];
      if (words.some((word) => word.lang === language)) {
        for (const word of words) word.hidden = word.lang !== language;
      }
    }
  }

  prepare();
})();
