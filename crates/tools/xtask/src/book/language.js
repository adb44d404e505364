// Shows the blocks of one language alone, and remembers which. Without this script they stay
// folded, as on a code host.

(() => {
  const LANGUAGES = ["Rust", "Python", "Java"];
  const KEY = "hanoi-language";

  /** @param {string | null} name */
  const known = (name) => LANGUAGES.find((it) => it.toLowerCase() === name?.toLowerCase());

  /**
   * A browser may forbid storage, and the choice then travels in the links alone.
   * @param {(storage: Storage) => string | null | void} use
   */
  function withStorage(use) {
    try {
      return use(localStorage) ?? null;
    } catch {
      return null;
    }
  }

  /**
   * Firefox gives each file on the disk a storage of its own, so there the address says it too.
   * @param {string} address
   * @param {string} language
   */
  function carrying(address, language) {
    const url = new URL(address);
    if (url.protocol === "file:") url.searchParams.set("language", language.toLowerCase());
    else url.searchParams.delete("language");
    return url.href;
  }

  /** @param {string} chosen */
  function show(chosen) {
    for (const block of document.querySelectorAll("details")) {
      const language = known(block.querySelector("summary")?.textContent ?? null);
      if (!language) continue;
      block.classList.add("language");
      block.open = true;
      block.hidden = language !== chosen;
    }
    withStorage((storage) => storage.setItem(KEY, chosen));
    history.replaceState(history.state, "", carrying(location.href, chosen));
    for (const link of document.querySelectorAll("a")) {
      if (/^#watch($|\?)/.test(link.hash)) link.hash = `watch?language=${chosen.toLowerCase()}`;
      if (link.protocol === "file:") link.href = carrying(link.href, chosen);
    }
  }

  const asked = known(new URLSearchParams(location.search).get("language"));
  const menu = document.createElement("select");
  menu.append(...LANGUAGES.map((language) => new Option(language)));
  menu.value = asked ?? known(withStorage((storage) => storage.getItem(KEY))) ?? "Rust";
  menu.addEventListener("change", () => show(menu.value));
  const label = document.createElement("label");
  label.className = "language-menu";
  label.append("Read in ", menu);
  document.querySelector(".right-buttons")?.prepend(label);
  show(menu.value);
})();
