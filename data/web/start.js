// Loads the page, and loads it again if any part has not arrived. It imports nothing, so that it runs even then.

const RETRY_MS = 1500;
const MAX_TRIES = 4;
// In English, since the translations are among the parts that may be missing.
const FAILURE = 'The game cannot be loaded. The connection may be lost, or this browser too old.';

async function load() {
  const {start} = await import('./main.js');
  const links = [.../** @type {NodeListOf<HTMLLinkElement>} */ (document.querySelectorAll('link[rel=stylesheet]'))];
  if (!links.every((link) => link.sheet?.cssRules.length)) throw new Error('A style sheet is missing');
  await start();
}

// The count of tries stays with the page's entry in the history, which a reload keeps.
load().then(() => history.replaceState(null, ''), (error) => {
  const tries = Number(history.state) + 1;
  console.warn(error);
  history.replaceState(tries % MAX_TRIES, '');
  if (tries < MAX_TRIES) setTimeout(() => location.reload(), RETRY_MS * tries);
  else document.querySelector('.loading')?.append(FAILURE);
});
