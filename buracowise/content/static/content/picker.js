// Clear unticks the cards and keeps the game.
document.querySelector("#try form")?.addEventListener("reset", () => {
  for (const input of document.querySelectorAll("input")) {
    if (input.name === "rules") input.defaultChecked = input.checked;
  }
});

export {};
