import { render } from "preact";
import { App } from "./views/app";

const page = document.getElementById("page");
if (page) {
  page.replaceChildren();
  render(<App />, page);
}
