// Small things that the page remembers between runs. Storage can be switched off or full, and
// they are then forgotten, which does no harm.

export function recall(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

export function remember(key: string, value: string) {
  try {
    localStorage.setItem(key, value);
  } catch (error) {
    console.warn(`Could not remember ${key}:`, error);
  }
}
