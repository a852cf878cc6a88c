// The files that the server keeps beside this one.

/** @param {string} name */
function locate(name) {
  return new URL(name, import.meta.url).href;
}

/**
 * @param {string} name
 * @returns {Promise<unknown>}
 */
export async function fetchJson(name) {
  const response = await fetch(locate(name));
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response.json();
}

/**
 * @param {string} name
 * @returns {Promise<HTMLImageElement>}
 */
export function fetchImage(name) {
  return new Promise((resolve, reject) => {
    const image = new Image();
    image.onload = () => resolve(image);
    image.onerror = () => reject(new Error(`${name} cannot be loaded`));
    image.src = locate(name);
  });
}
