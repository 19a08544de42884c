import { moveToBin } from '#shared/records/bin';

/** A small rack, and a recipe that an entry and an army share, of which one paint is missing. */
export function stockPaints({ library, apply, put, name, marked }, entryId, photo) {
  const swatch = (called, colour) => ({ name: called, brand: 'Citadel', range: 'Base', code: '', colour });
  const pot = (paint, stock) => ({ ...paint, kind: 'paint', id: library.newId(), stock });
  const [red, blue] = [swatch('Mephiston Red', '#960c09'), swatch('Macragge Blue', '#0f3d7c')];
  const mix = {
    name: marked('Mud'),
    brand: name('Brand'),
    range: marked('Range'),
    code: marked('1'),
    colour: '#5a4632',
    finish: 'wash',
  };
  const whole = {
    ...pot(mix, 'low'),
    pots: 2,
    price: 5.5,
    bought: '2029-11',
    imported: { sheet: { pots: 1 } },
    notes: marked('Notes'),
  };
  const step = (paints) => ({ id: library.newId(), technique: name('Wash'), paints, note: marked('Note') });
  const recipe = {
    kind: 'recipe',
    id: library.newId(),
    name: marked('Redcoats'),
    notes: marked('Notes'),
    parts: [{ id: library.newId(), name: marked('Coat'), steps: [step([red]), step([blue, mix])] }],
    photos: [photo],
  };
  const binned = [pot(swatch(name('Dried up'), null), 'owned'), { ...recipe, id: library.newId() }];
  put(
    whole,
    pot(red, 'owned'),
    pot(swatch(name('Unknown'), null), 'wanted'),
    recipe,
    ...binned,
    { ...library.get('entry', entryId), recipeId: recipe.id },
    { ...library.all('army')[0], recipeId: recipe.id },
  );
  apply(moveToBin(binned, library));
  return { paint: whole.id, recipe: recipe.id };
}
