<script lang="ts">
  import type { Worth } from '#shared/games/duel/studies/worth';
  import Exhibit from '../../../../screens/lab/parts/Exhibit.svelte';
  import { LEAST_SHOWN, shift, signed } from '../../../../screens/lab/words';
  import ChangeBar from '../../../../ui/charts/ChangeBar.svelte';

  interface Props {
    title: string;
    heading: string;
    worths: Worth[];
    /** What a build point gains. */
    point: number;
    /** Of the combatants studied. */
    names: string[];
  }

  let { title, heading, worths, point, names }: Props = $props();
  const scale = $derived(worths.flatMap(({ mean, price }) => [mean, price * point]));
</script>

<Exhibit
  {title}
  subject="worth"
  csv={() => [
    [heading, 'Mean gain', 'Worth in points', 'Price', ...names],
    ...worths.map(({ name, mean, points, price, gains }) => [name, mean, points, price, ...gains]),
  ]}
>
  <table class="lab-table">
    <thead>
      <tr>
        <th scope="col" class="name">{heading}</th>
        <th scope="col" class="figure">Gain</th>
        <td class="plot"></td>
        <th scope="col" class="figure">Worth</th>
        <th scope="col" class="figure">Price</th>
        <th scope="col" class="name">Helps most</th>
      </tr>
    </thead>
    <tbody>
      {#each worths as { id, name, mean, points, price, gains } (id)}
        {const most = $derived(Math.max(...gains))}
        <tr>
          <th scope="row">{name}</th>
          <td class="figure">{shift(mean)}</td>
          <td><ChangeBar value={mean} among={scale} mark={price * point} /></td>
          <td class="figure"><strong>{points === null ? '–' : signed(points).replace('+', '')}</strong></td>
          <td class="figure">{price}</td>
          <td class="helped hint truncate">
            {#if most >= LEAST_SHOWN}{shift(most)} <bdi>{names[gains.indexOf(most)]}</bdi>{:else}Nobody{/if}
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
</Exhibit>

<style>
  .name {
    width: 22%;
  }

  .helped {
    max-width: 0;
  }
</style>
