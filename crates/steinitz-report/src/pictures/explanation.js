const buttons = [...document.querySelectorAll("button[data-term]")];

function choose(chosen) {
  for (const button of buttons) {
    button.setAttribute("aria-pressed", button === chosen);
    const parts = button.nextElementSibling;
    if (parts) {
      parts.hidden = !button.parentElement.contains(chosen);
      button.setAttribute("aria-expanded", !parts.hidden);
    }
  }
  for (const layer of document.querySelectorAll("[data-layer]")) {
    layer.classList.toggle("lit", layer.dataset.layer === chosen.dataset.term);
  }
  const [name, value] = [".name", ".value"].map((part) => chosen.querySelector(part).textContent);
  const squares = chosen.dataset.squares || "no square in particular";
  document.getElementById("caption").textContent =
    chosen === buttons[0] ? "Choose a term to see its squares." : `${name} ${value}: ${squares}`;
}

for (const button of buttons) {
  button.addEventListener("click", () => {
    // Closing another term's parts must not move this one from under the finger.
    const top = button.getBoundingClientRect().top;
    choose(button.getAttribute("aria-pressed") === "true" ? buttons[0] : button);
    scrollBy(0, button.getBoundingClientRect().top - top);
  });
}
