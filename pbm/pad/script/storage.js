// What the browser keeps for the pad. It may refuse, or forget, so nothing relies on it.

export function recall(name) {
  try {
    return localStorage.getItem(`pbm/${name}`);
  } catch {
    return null;
  }
}

/** Whether it was kept. */
export function keep(name, text) {
  try {
    localStorage.setItem(`pbm/${name}`, text);
    return true;
  } catch {
    return false;
  }
}
