import { render } from "preact";
import { App } from "./views/app";
import { ignoreRepeats, keepFocus } from "./views/focus";

const page = document.getElementById("page");
if (page) {
  page.replaceChildren();
  keepFocus(page);
  ignoreRepeats();
  render(<App />, page);
}
