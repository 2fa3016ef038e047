// A reader's edits, kept in this browser beside the code that they were made to.

// Other sites may share this origin, so the key carries this site's path.
const PREFIX = `linclass:edit:v1:${new URL("../../", import.meta.url).pathname}:`;

/** The saved {original, code} of a block, or null if there is none that can be read. */
export function loadEdit(id) {
  try {
    const edit = JSON.parse(localStorage.getItem(PREFIX + id));
    return typeof edit?.code === "string" ? edit : null;
  } catch {
    return null;
  }
}

/** Save an edit, or forget it if it is null. Returns false if storage is blocked or full. */
export function saveEdit(id, edit) {
  try {
    if (edit) localStorage.setItem(PREFIX + id, JSON.stringify(edit));
    else localStorage.removeItem(PREFIX + id);
    return true;
  } catch {
    return false;
  }
}

export function onEditInOtherTab(id, listener) {
  addEventListener("storage", (event) => event.key === PREFIX + id && listener());
}
