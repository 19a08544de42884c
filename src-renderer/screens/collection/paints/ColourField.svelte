<!-- @component A colour, from the system's picker or typed as hex. -->
<script lang="ts">
  import { InputError } from '#shared/base/input-error';
  import { quote } from '#shared/base/words';
  import { colourInWords, readColour } from '#shared/paints/colour';
  import TextField from '../../../ui/fields/TextField.svelte';

  let { colour, onchange }: { colour: string | null; onchange: (colour: string) => void } = $props();

  function type(text: string): void {
    const typed = readColour(text);
    if (!typed) throw new InputError(`${quote(text)} is not a colour, such as #9c2f24.`);
    onchange(typed);
  }
</script>

<div class="row">
  <input type="color" aria-label="Colour" bind:value={() => colour ?? '#808080', onchange} />
  <TextField
    whole
    size={8}
    aria-label="Colour in hex"
    placeholder="#rrggbb"
    value={colour ?? ''}
    onchange={type}
  />
  <span class="hint" role="status">{colourInWords(colour)}</span>
</div>

<style>
  [type='color'] {
    width: 4rem;
    padding: 0.125rem;
  }
</style>
