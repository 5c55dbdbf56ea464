// The page's words, and the cover that shows while the game loads or after it fails.
// This is built into index.html, so that it can speak when no other file arrives.

const cover = (() => {
  const STALL_MS = 20_000;
  const [sheet, progress, message, reload, words] = ["cover", "progress", "message", "reload", "words"].map((id) =>
    document.getElementById(id),
  );
  const languages = JSON.parse(words.textContent);
  const main = document.querySelector("main");
  let language;
  let watchdog;
  let hasFailed = false;

  const say = (id) => languages[language][id] ?? languages.en[id];

  // The same choice as `Language::best_of` makes.
  function speak(wishes) {
    const tags = Object.keys(languages);
    const tongue = (tag) => tag.split("-")[0].toLowerCase();
    const nearest = (wish) =>
      tags.find((tag) => tag.toLowerCase() === wish.toLowerCase()) ?? tags.find((tag) => tongue(tag) === tongue(wish));
    const byScript = (wish) =>
      tongue(wish) !== "zh" ? wish : /-(hant|tw|hk|mo)\b/i.test(wish) && !/-hans\b/i.test(wish) ? "zh-TW" : "zh-CN";
    language = wishes.map((wish) => nearest(byScript(wish.trim().replaceAll("_", "-")))).find(Boolean) ?? "en";
    document.documentElement.lang = language;
    for (const element of document.querySelectorAll("[data-says]")) element.textContent = say(element.dataset.says);
    main.firstElementChild.setAttribute("aria-label", say("game-title"));
    progress.setAttribute("aria-label", say("page-loading"));
  }

  function chosenLanguage() {
    const inAddress = new URLSearchParams(location.search).get("language");
    try {
      return inAddress ?? JSON.parse(localStorage["towers-of-hanoi/settings.json"]).language?.toString();
    } catch {
      return null;
    }
  }

  function explain(id) {
    const sentence = id ? say(id) : "";
    if (message.textContent !== sentence) message.textContent = sentence;
    reload.hidden = !id;
  }

  // Until the game is drawn, a long silence is a stall. A hidden tab is expected to be silent.
  function advance(bytes = 0) {
    if (hasFailed || sheet.hidden) return;
    progress.value += bytes;
    explain(null);
    clearTimeout(watchdog);
    if (!document.hidden) watchdog = setTimeout(explain, STALL_MS, "page-stalled");
  }

  function lift() {
    if (hasFailed) return;
    clearTimeout(watchdog);
    explain(null);
    sheet.hidden = true;
    main.firstElementChild.focus();
  }

  // One failure sets off others, so the first is the one that is told.
  function fail(id, cause) {
    if (hasFailed) return;
    hasFailed = true;
    if (cause) console.error(cause);
    clearTimeout(watchdog);
    document.querySelector("dialog").close();
    [sheet.hidden, progress.hidden, main.inert] = [false, true, true];
    explain(id);
    reload.focus();
  }

  async function reloadAsNewest() {
    const waiting = await navigator.serviceWorker?.getRegistration().then((found) => found?.waiting, () => null);
    if (!waiting) return location.reload();
    waiting.onstatechange = () => location.reload();
    waiting.postMessage("take over");
  }

  // The page's style allows no pinch, but a browser's accessibility setting can overrule that.
  const noteZoom = () => document.documentElement.classList.toggle("zoomed", visualViewport.scale > 1.01);
  visualViewport.addEventListener("resize", noteZoom);
  noteZoom();

  // The game has stopped anyway, and a release that is waiting may be the cure.
  reload.addEventListener("click", reloadAsNewest);
  document.addEventListener("visibilitychange", () => advance());

  const chosen = chosenLanguage();
  speak(chosen ? [chosen] : navigator.languages);
  document.title = say("game-title");
  advance();
  import(`./${document.currentScript.dataset.release}/page.js`).catch((error) => fail("page-not-loaded", error));

  return { say, speak, advance, lift, fail, reloadAsNewest };
})();
