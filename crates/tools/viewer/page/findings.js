// The verdict and whatever else was found, each with a button that leads to its step.

/** @import { Note, Run } from "../generated/types.js" */
import { find, make } from "./dom.js";

/**
 * @param {HTMLElement} panel
 * @param {Run} run
 * @param {(step: number) => void} seek
 */
export function drawFindings(panel, { notes, reading }, seek) {
  /** @type {(note: Note) => HTMLElement} */
  const paragraph = ({ text, link }) => {
    const element = make("p", "", text);
    if (link) {
      const button = make("button", "", link[0]);
      button.addEventListener("click", () => seek(link[1]));
      element.append(" ", button);
    }
    return element;
  };
  const [headline, ...rest] = notes;
  panel.hidden = !headline;
  if (!headline) return;
  if (headline.tone) panel.classList.add(headline.tone);
  find(panel, ".headline").replaceChildren(paragraph(headline));
  find(panel, ".notes").replaceChildren(...rest.map(paragraph));
  find(panel, "details").hidden = !reading;
  find(panel, ".reading").textContent = reading;
  find(panel, ".fold").hidden = rest.length === 0 && !reading;
}
