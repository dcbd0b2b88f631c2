const reasons = [...document.querySelectorAll("button[data-reason]")];

for (const reason of reasons) {
  reason.addEventListener("click", () => {
    const chosen = reason.getAttribute("aria-pressed") === "true" ? null : reason;
    for (const other of reasons) {
      const isChosen = other === chosen;
      other.setAttribute("aria-pressed", String(isChosen));
      const layer = document.querySelector(`[data-layer="${other.getAttribute("data-reason")}"]`);
      layer?.classList.toggle("lit", isChosen);
    }
  });
}
