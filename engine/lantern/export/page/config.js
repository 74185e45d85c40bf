// What the export wrote into the page.

/** @param {string} name */
export function embedded(name) {
  return document.getElementById(`data-${name}`)?.textContent ?? "";
}

/** @type {Config} */
export const config = JSON.parse(embedded("config"));

/** @param {string} id */
export function storyWith(id) {
  return config.stories.find((story) => story.id === id) ?? config.stories[0];
}

/**
 * Empty if the story has no such picture, as when a save is from another version of it.
 * @param {Story} story
 * @param {string} path
 */
export function pictureUrl(story, path) {
  if (path !== story.cover) return embedded(`picture-${story.id}-${story.pictures.indexOf(path)}`);
  return document.querySelector(`article[data-adventure="${story.id}"] .cover`)?.getAttribute("src") ?? "";
}
