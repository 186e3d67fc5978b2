// Added to each page by `kibook serve`: reloads it after a save, and shows any faults over it.
(() => {
  const { edition } = document.currentScript.dataset;
  const faults = document.createElement("pre");
  faults.id = "kb-faults";
  faults.role = "alert";
  faults.hidden = true;
  faults.style = `position: fixed; inset: auto 0 0; z-index: 9; max-height: 55vh; margin: 0;
    padding: 16px; overflow: auto; border-top: 4px solid #ff5449; background: #2b0b08;
    color: #ffe9e6; font: 14px/1.45 monospace; white-space: pre-wrap;`;
  document.body.append(faults);

  async function follow() {
    try {
      const state = await (await fetch("/.kibook/state")).json();
      if (state.edition !== edition) return location.reload();
      const text = [
        `Fix this and save again.${edition ? " The page shows the last good rules." : ""}`,
        ...state.faults,
      ];
      if (faults.textContent !== text.join("\n\n")) faults.textContent = text.join("\n\n");
      faults.hidden = !state.faults.length;
      setTimeout(follow, 150);
    } catch {
      setTimeout(follow, 2000); // the server has stopped, and may come back
    }
  }
  follow();
})();
