<script lang="ts">
  import { choicesPicked } from '#shared/rules/picked';
  import { useLibrary } from '../../library/library';
  import { useShell } from '../../navigation/importing';
  import Button from '../../ui/Button.svelte';
  import Section from './Section.svelte';

  const [library, shell] = [useLibrary(), useShell()];
  const names = $derived(choicesPicked(library).map(({ name }) => name));
</script>

<Section name="games" title="Your games" about="The others, and their samples, keep out of your way.">
  <p>{names.length > 0 ? names.join(' · ') : 'You have picked none, so every game is offered.'}</p>
  <div><Button onclick={shell.pickGames}>Choose your games</Button></div>
</Section>
