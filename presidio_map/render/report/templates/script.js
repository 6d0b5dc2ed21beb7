(() => {
  const page = document.currentScript.previousElementSibling;
  const table = page.querySelector("table.labels");
  const search = page.querySelector(".search");
  const [input, count] = search.children;
  const fold = (text) => text.toLowerCase().replace(/[_-]/g, " ");
  const rows = [...table.tBodies[0].rows].map((row) => {
    const cells = [...row.cells].map((cell) => cell.textContent.trim());
    return { row, cells, text: fold(cells.join("\n")) };
  });

  const filter = () => {
    const words = input.value.split(/\s+/).map(fold);
    for (const { row, text } of rows) row.hidden = !words.every((word) => text.includes(word));
    count.value = [rows.filter(({ row }) => !row.hidden), rows].map((some) => some.length.toLocaleString("en")).join(" of ");
  };
  input.addEventListener("input", filter);
  filter();
  search.hidden = false;

  const headers = [...table.tHead.rows[0].cells];
  const { compare } = new Intl.Collator("en", { numeric: true });
  headers.forEach((header, column) => {
    const isNumber = header.classList.contains("n");
    const key = ({ cells }) => (isNumber ? cells[column].replaceAll(",", "") : cells[column]);
    const button = document.createElement("button");
    button.append(...header.childNodes);
    header.append(button);
    header.addEventListener("click", () => {
      const was = header.getAttribute("aria-sort");
      const descends = was ? was === "ascending" : isNumber;
      for (const other of headers) other.removeAttribute("aria-sort");
      header.setAttribute("aria-sort", descends ? "descending" : "ascending");
      rows.sort((a, b) => (descends ? -1 : 1) * compare(key(a), key(b)));
      table.tBodies[0].append(...rows.map(({ row }) => row));
    });
  });

  // Paper can't be unfolded.
  let folded = [];
  addEventListener("beforeprint", () => {
    folded = [...page.querySelectorAll("details:not([open])")];
    for (const details of folded) details.open = true;
  });
  addEventListener("afterprint", () => {
    for (const details of folded) details.open = false;
  });
})();
