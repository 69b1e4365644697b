// A thin bar that shows a share of something. Whatever holds it gives the figure in words.

export function Gauge({ share, colour }: { share: number; colour?: string }) {
  return (
    <span className="gauge">
      <span style={{ width: `${Math.round(100 * Math.min(1, share))}%`, background: colour }} />
    </span>
  );
}
