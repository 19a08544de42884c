<script lang="ts">
  import { showPoints } from '#shared/events/words';
  import { useDesk } from '../desk.svelte';
  import Ranked from './Ranked.svelte';

  const desk = useDesk();
  const top = $derived(desk.view.standings.slice(0, 8));
  const most = $derived(top[0]!.points || 1);
</script>

<section aria-label="Leaders">
  <h2 class="caps">Leaders, by points</h2>
  <Ranked
    lines={top.map(({ entrant, points }) => ({ entrant, figure: showPoints(points), share: points / most }))}
  />
</section>
