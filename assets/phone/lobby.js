// Before a phone has cards: the code, the seats, and waiting.

import { button, fill, make, picture } from "./dom.js";

/** @import {Line} from "./line.js" */
/** @import {Chair, Screen, Words} from "./types.js" */

/** @type {Record<string, string>} */
const PICTURES = {
  code: "common/phone-cards",
  "wrong-code": "common/phone-asking",
  "too-many": "common/phone-asleep",
  closed: "common/big-screen",
  wait: "common/big-screen",
};

/**
 * @param {HTMLElement} lobby
 * @param {Screen} screen
 * @param {Line} line
 */
export function showLobby(lobby, { step, words, chairs, own }, line) {
  fill(lobby, [{ step, chairs, own }], () => {
    const panel = make("section", `panel ${step}`);
    const lead = PICTURES[step];
    if (lead) panel.append(picture(lead, "lead"));
    if (own) panel.append(make("figure", "lead", picture(own.picture), make("b", "", own.name)));
    const rest = make("div", "rest", make("h1", "", words[step]));
    if (["code", "wrong-code", "too-many"].includes(step)) rest.append(codeForm(words, line));
    if (step === "seats") {
      rest.append(make("div", "chairs", ...chairs.map((one) => chair(one, words, line))));
    }
    if (step === "confirm") {
      const withdraw = () => line.send({ type: "sit", seat: null });
      rest.append(button("plate", withdraw, picture("common/icon-close"), words.cancel));
    }
    panel.append(rest);
    return panel;
  });
}

/**
 * @param {Words} words
 * @param {Line} line
 */
function codeForm(words, line) {
  const field = make("input", "");
  Object.assign(field, { inputMode: "numeric", autocomplete: "off", maxLength: 7, required: true });
  field.placeholder = "··· ···";
  field.setAttribute("aria-label", words.code ?? "");
  const form = make("form", "", field, make("button", "plate go", words.join));
  form.onsubmit = (event) => {
    event.preventDefault();
    line.join(field.value);
    field.value = "";
  };
  return form;
}

/**
 * @param {Chair} one
 * @param {Words} words
 * @param {Line} line
 */
function chair({ seat, name, picture: face, free }, words, line) {
  const sit = () => line.send({ type: "sit", seat });
  const taken = !free && make("small", "", words.taken);
  const element = button("plate chair", sit, picture(face), make("span", "", name), taken);
  element.disabled = !free;
  element.dataset.seat = String(seat);
  return element;
}
