// Loads the page, and loads it again if any part has not arrived. It imports nothing, so that it runs even then.

const RETRY_MS = 2000;

async function load() {
  const {start} = await import('./main.js');
  const links = [.../** @type {NodeListOf<HTMLLinkElement>} */ (document.querySelectorAll('link[rel=stylesheet]'))];
  if (!links.every((link) => link.sheet?.cssRules.length)) throw new Error('A style sheet is missing');
  await start();
}

load().catch((error) => {
  console.warn(error);
  setTimeout(() => location.reload(), RETRY_MS);
});
