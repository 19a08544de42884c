export const PHONE_STYLE = `
html { scroll-padding-top: 6rem; }
body { max-width: 40rem; padding-top: 0; }
nav {
  position: sticky; top: 0; z-index: 1; display: flex; flex-wrap: wrap; margin: 0 -0.75rem; padding: 0 0.75rem;
  background: var(--cloth);
}
nav input {
  width: 100%; margin-top: 0.5rem; padding: 0.5rem 0.6rem; border: 0; border-radius: 0.25rem;
  background: var(--paper-raised);
}
nav a { flex: 1; padding: 0.7rem 0; color: var(--on-cloth); font-weight: 600; text-align: center; text-decoration: none; }
nav :focus-visible { outline-color: var(--brass); }
header { margin-top: 0.75rem; padding-inline-start: 0.75rem; border-inline-start: 0.4rem solid; }
h1 { margin: 0; font-size: 1.6rem; }
h2 { margin-top: 1rem; font-size: 1.25rem; }
.warning { padding: 0.3rem 0.5rem; background: var(--danger-wash); color: var(--danger); font-weight: 600; }
.unit {
  margin: 0.4rem 0; padding: 0 0.6rem; border: 1px solid var(--line); border-radius: 0.5rem;
  background: var(--paper-raised);
}
.unit[open] { padding-bottom: 0.4rem; border-color: var(--line-strong); }
summary { position: relative; display: block; padding: 0.6rem 0; padding-inline-start: 1.1rem; }
summary::-webkit-details-marker { display: none; }
summary::before {
  position: absolute; top: 1.05rem; inset-inline-start: 0.1rem; width: 0.4rem; height: 0.4rem; content: '';
  border: solid var(--accent); border-width: 0 2px 2px 0; transform: rotate(-45deg);
}
[open] > summary::before { transform: rotate(45deg); }
.unit > summary { display: grid; grid-template-columns: minmax(0, 1fr) fit-content(45%); column-gap: 0.6rem; align-items: baseline; }
.unit h3 { margin: 0; font-size: 1.1rem; line-height: 1.3; }
.unit img { display: block; max-width: 100%; max-height: 9rem; margin: 0 auto 0.5rem; border-radius: 0.25rem; }
.cost { color: var(--accent); font-weight: 600; text-align: end; }
summary .soft, th .soft { font-size: 0.875rem; font-weight: 400; }
.rule { border-top: 1px solid var(--line); }
.rule p { margin: 0 0 0.6rem; padding-inline-start: 1.1rem; }
.rule em { padding: 0 0.3rem; background: var(--caution-wash); color: var(--caution); font-size: 0.875rem; font-style: normal; white-space: nowrap; }
.stats { display: flex; flex-wrap: wrap; gap: 0.25rem; margin: 0.2rem 0 0.6rem; text-align: center; }
.stats div { flex: 1 0 2.4rem; max-width: 100%; padding: 0.15rem 0.25rem; border-radius: 0.25rem; background: var(--accent-wash); }
dt { color: var(--ink-soft); font-size: 0.75rem; font-weight: 600; }
dd { margin: 0; font-size: 1.25rem; font-weight: 700; line-height: 1.2; }
table { margin-bottom: 0.6rem; }
caption { color: var(--accent); font-weight: 700; text-align: start; }
thead th { background: var(--paper-sunk); }
thead th, td { padding: 0.15rem 0.2rem; text-align: center; }
tbody th { padding: 0.3rem 0 0; border: 0; }
tbody:last-child td { border: 0; }
footer { margin: 2rem 0 1rem; font-size: 0.8125rem; text-align: center; }
`;
