// Sets the light or the dark theme: the one that the player has chosen, or else the system's.
//
// This is a classic script and no module, so that it runs before the first paint. The block keeps
// its names out of the global scope.
{
  const STORAGE_KEY = "pegdrop/theme";
  const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
  /** @type {string | null} */
  let chosenTheme = null;

  const applyTheme = () => {
    try {
      chosenTheme = localStorage.getItem(STORAGE_KEY) ?? chosenTheme;
    } catch {
      // Without storage, the choice lasts until a reload.
    }
    const isDark = chosenTheme ? chosenTheme === "dark" : systemIsDark.matches;
    document.documentElement.dataset.theme = isDark ? "dark" : "light";
    document.getElementById("theme")?.setAttribute("aria-pressed", String(isDark));
  };

  const toggleTheme = () => {
    chosenTheme = document.documentElement.dataset.theme === "dark" ? "light" : "dark";
    try {
      localStorage.setItem(STORAGE_KEY, chosenTheme);
    } catch {
      // Without storage, the choice is only kept in `chosenTheme`.
    }
    applyTheme();
  };

  applyTheme();
  systemIsDark.addEventListener("change", applyTheme);
  addEventListener("storage", applyTheme);
  addEventListener("DOMContentLoaded", () => {
    applyTheme();
    document.getElementById("theme")?.addEventListener("click", toggleTheme);
  });
}
