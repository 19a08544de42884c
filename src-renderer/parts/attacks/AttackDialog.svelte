<!-- @component Declares an attack in a scored game, once its game's attacks are loaded. -->
<script lang="ts">
  import { gameOnTable } from '#shared/tracker/attacks/action';
  import { useLibrary } from '../../library/library';
  import type { ActionProps } from '../game-views';
  import Declaration from './Declaration.svelte';
  import { useAttacking } from './game.svelte';

  const action: ActionProps = $props();
  const { attacks } = useLibrary().games;
  const attacking = useAttacking(() => gameOnTable(attacks, action.table.setup)!);
</script>

{#if attacking.now}<Declaration {...action} attacking={attacking.now} />{/if}
