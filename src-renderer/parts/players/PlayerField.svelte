<!-- @component A box for a person's name, which suggests those already known. `playersNamed` makes records of names. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { playerKey } from '#shared/players/players';
  import { LONGEST_PLAYER_NAME } from '#shared/players/records';
  import { useLibrary } from '../../library/library';
  import TextField from '../../ui/fields/TextField.svelte';

  interface Props extends ComponentProps<typeof TextField> {
    /** Names not to suggest, such as those in the other seats. */
    except?: readonly string[];
  }

  let { except = [], ...rest }: Props = $props();
  const library = useLibrary();
  const list = $props.id();
  const taken = $derived(new Set(except.map(playerKey)));
  const known = $derived(
    library
      .all('player')
      .filter(({ name }) => !taken.has(playerKey(name)))
      .toSorted((a, b) => a.name.localeCompare(b.name)),
  );
</script>

<TextField {list} autocomplete="off" maxlength={LONGEST_PLAYER_NAME} {...rest} />
<datalist id={list}>
  {#each known as { id, name } (id)}<option value={name}></option>{/each}
</datalist>
