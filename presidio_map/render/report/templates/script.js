(() => {
  const page = document.currentScript.previousElementSibling;

  function addCopyButton(command) {
    const code = command.querySelector("code");
    const button = document.createElement("button");
    button.type = "button";
    button.textContent = "Copy";
    button.setAttribute("aria-live", "polite");
    button.title = `Copy ${code.textContent}`;
    button.addEventListener("click", async () => {
      button.textContent = (await copy(code)) ? "Copied" : "Selected";
      setTimeout(() => (button.textContent = "Copy"), 2000);
    });
    command.append(button);
  }

  // Where the clipboard is refused, the command stays selected for the reader to copy.
  async function copy(code) {
    try {
      await navigator.clipboard.writeText(code.textContent);
      return true;
    } catch {
      getSelection().selectAllChildren(code);
      return document.execCommand("copy");
    }
  }

  // Rows are hidden by a class that only screens obey, so that a search doesn't cut the printed table short.
  function addSearch(search, rows) {
    const [input, count] = search.children;
    const fold = (text) => text.toLowerCase().replace(/[_-]/g, " ");
    const texts = new Map(rows.map((row) => [row, fold(row.textContent)]));
    const filter = () => {
      const words = input.value.split(/\s+/).map(fold);
      let matches = 0;
      for (const [row, text] of texts) {
        const isMatch = words.every((word) => text.includes(word));
        row.classList.toggle("unmatched", !isMatch);
        if (isMatch) matches += 1;
      }
      count.value = `${matches.toLocaleString("en")} of ${rows.length.toLocaleString("en")}`;
    };
    input.addEventListener("input", filter);
    filter();
    search.hidden = false;
  }

  function addSorting(table, rows) {
    const headers = [...table.tHead.rows[0].cells];
    const { compare } = new Intl.Collator("en", { numeric: true });
    headers.forEach((header, column) => {
      const isNumber = header.classList.contains("number");
      const keyOf = (row) => {
        const text = row.cells[column].textContent.trim();
        return isNumber ? text.replaceAll(",", "") : text;
      };
      // The heading stays outside the button, whose text a browser would not repeat on each printed page.
      const button = document.createElement("button");
      button.setAttribute("aria-label", `Sort by ${header.textContent}`);
      header.append(button);
      header.addEventListener("click", () => {
        const before = header.getAttribute("aria-sort");
        const descends = before ? before === "ascending" : isNumber;
        for (const other of headers) other.removeAttribute("aria-sort");
        header.setAttribute("aria-sort", descends ? "descending" : "ascending");
        const sign = descends ? -1 : 1;
        rows.sort((one, other) => sign * compare(keyOf(one), keyOf(other)));
        table.tBodies[0].append(...rows);
      });
    });
  }

  function unfoldForPrinting() {
    let folded = [];
    addEventListener("beforeprint", () => {
      folded = [...page.querySelectorAll("details:not([open])")];
      for (const details of folded) details.open = true;
    });
    addEventListener("afterprint", () => {
      for (const details of folded) details.open = false;
    });
  }

  const labels = page.querySelector("table.labels");
  const labelRows = [...labels.tBodies[0].rows];
  page.querySelectorAll(".command").forEach(addCopyButton);
  addSearch(page.querySelector(".search"), labelRows);
  addSorting(labels, labelRows);
  unfoldForPrinting();
})();
