// Text that a player wrote: kept apart from the text direction around it, and cut short if long.

export function UserText({ children }: { children: string }) {
  return <bdi className="user-text">{children}</bdi>;
}
