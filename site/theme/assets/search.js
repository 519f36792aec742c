// The theme's search worker, replaced. The theme's own cuts Chinese and Korean into characters, and lists a page
// that has any of them. This one lists a section only if it holds every word of the query as it was typed.
(() => {
  const [SETUP, READY, QUERY, RESULT] = [0, 1, 2, 3];
  const [MOST_BLOCKS, BEFORE, LENGTH] = [2, 60, 240]; // of a snippet
  const UNSPACED = "\\p{sc=Han}\\p{sc=Hangul}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Thai}ー";
  const WORD = new RegExp(`"([^"]+)"|[${UNSPACED}]+|[^${UNSPACED}\\s"*，。、：；？！（）“”]+`, "gu");
  const SPACED_LETTER = `(?![${UNSPACED}])[\\p{L}\\p{N}]`;
  const ENTITIES = { "&amp;": "&", "&lt;": "<", "&gt;": ">" };
  let sections = [];

  const plain = (html) =>
    html
      .replace(/<[^>]*>|\u200b/g, "")
      .replace(/&(amp|lt|gt);/g, (entity) => ENTITIES[entity])
      .replace(/\s+/g, " ")
      .normalize()
      .trim();
  const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

  // In a script with spaces, a word matches from its start. In the others it matches anywhere.
  function pattern(word) {
    const start = new RegExp(`^${SPACED_LETTER}`, "u").test(word) ? `(?<!${SPACED_LETTER})` : "";
    return start + word.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
  }

  const marked = (text, any) =>
    text
      .split(any)
      .map((piece, index) => (index % 2 ? `<mark>${escaped(piece)}</mark>` : escaped(piece)))
      .join("");

  function snippet(section, any) {
    const holding = section.blocks.filter((block) => any.test(block)).slice(0, MOST_BLOCKS);
    return (holding.length ? holding : [section.lead])
      .map((block) => {
        let start = block.length > LENGTH ? Math.max(0, block.search(any) - BEFORE) : 0;
        if (start) start += block.slice(start, start + BEFORE).indexOf(" ") + 1;
        const text = block.slice(start, start + LENGTH);
        return `<p>${start ? "…" : ""}${marked(text, any)}${block.length > start + LENGTH ? "…" : ""}</p>`;
      })
      .join("");
  }

  // Returns the matching sections by page, best first. The theme wants the page itself in each group.
  function search(query) {
    const words = [...query.normalize().matchAll(WORD)]
      .map(([word, phrase]) => phrase ?? word.replace(/[,.:;?!]+$/, ""))
      .filter((word) => word.trim());
    if (!words.length) return [];
    const each = words.map((word) => new RegExp(pattern(word), "iu"));
    const any = new RegExp(`(${words.map(pattern).join("|")})`, "iu");
    const phrase = new RegExp(words.map(pattern).join(" ?"), "iu");
    const terms = Object.fromEntries(words.map((word) => [word, true]));
    const item = (section, score) => {
      const { location, title, tags } = section;
      return { location, tags, score, terms, title: marked(title, any), text: snippet(section, any) };
    };
    const pages = new Map();
    for (const section of sections) {
      const { title, whole, page, blocks, boost = 1 } = section;
      if (!any.test(whole) || !each.every((word) => word.test(whole) || word.test(page.title))) continue;
      const inTitle = each.filter((word) => word.test(title)).length * (section === page ? 20 : 10);
      const score = inTitle + 5 * phrase.test(whole) + Math.log1p(blocks.filter((block) => any.test(block)).length);
      pages.set(page, [...(pages.get(page) ?? []), item(section, score * boost)]);
    }
    return [...pages]
      .map(([page, items]) => {
        if (!items.some(({ location }) => location === page.location)) items.push(item(page, 0));
        return items.sort((a, b) => b.score - a.score);
      })
      .sort((a, b) => b[0].score - a[0].score);
  }

  function read(documents) {
    const pages = new Map();
    return documents.map((entry) => {
      const title = plain(entry.title);
      const blocks = entry.text.split(/<\/?(?:p|li|pre)>/).map(plain).filter(Boolean);
      const lead = plain(entry.text.match(/<p>(.*?)<\/p>/s)?.[1] ?? "");
      const section = { ...entry, title, blocks, lead, whole: [title, ...blocks, ...(entry.tags ?? [])].join("\n") };
      const [path] = entry.location.split("#");
      if (!pages.has(path)) pages.set(path, section);
      return Object.assign(section, { page: pages.get(path) });
    });
  }

  addEventListener("message", ({ data: { type, data } }) => {
    if (type === SETUP) {
      sections = read(data.docs);
      postMessage({ type: READY });
    } else if (type === QUERY) {
      postMessage({ type: RESULT, data: { items: search(data) } });
    }
  });
})();
