<!-- @component A figure for each attacker against each target, shaded by its size, with the means in the margins. -->
<script lang="ts" module>
  import { showFixed } from '#shared/base/locale';
  import type { SkirmashStats } from '#shared/games/skirmash/state';

  export interface Line {
    name: string;
    /** A figure's stats in words. A stat line has none, since they are its name. */
    detail?: string;
    stats: SkirmashStats;
  }
</script>

<script lang="ts">
  import { percent } from '#shared/base/percent';
  import type { Harm } from '#shared/games/skirmash/studies/attacks';

  import Exhibit from '../../../../screens/lab/parts/Exhibit.svelte';
  import HeatTable from '../../../../ui/charts/HeatTable.svelte';

  interface Props {
    title: string;
    subject: string;
    measure: keyof Harm;
    attackers: Line[];
    targets: Line[];
    harms: Harm[][];
  }

  let { title, subject, measure, attackers, targets, harms }: Props = $props();
  const rows = $derived(harms.map((row) => row.map((harm) => harm[measure])));

  const show = (figure: number): string =>
    measure === 'mean' ? showFixed(figure, 2) : percent(figure).replace('%', '');
  const inFull = ({ name, detail }: Line): string => (detail ? `${name} (${detail})` : name);
</script>

<Exhibit
  title={measure === 'mean' ? title : `${title}, in 100`}
  {subject}
  csv={() => [
    ['Attacker', ...targets.map(inFull)],
    ...rows.map((row, at) => [inFull(attackers[at]!), ...row]),
  ]}
>
  <HeatTable {attackers} {targets} {rows} {show} />
</Exhibit>
