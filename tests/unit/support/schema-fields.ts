/** Each optional field of a Zod schema that none of the values fills. A schema used in several places counts once. */
export function unusedFields(schema, values): string[] {
  const fields = new Map();
  function walk({ def }, values, path) {
    if (def.type === 'object') {
      for (const [key, field] of Object.entries(def.shape)) {
        const given = values.map((value) => value[key]).filter((value) => value !== undefined);
        const name = `${def.shape.kind?.value ?? path}.${key}`;
        if (field.def.type === 'optional' && fields.get(field) !== null)
          fields.set(field, given.length ? null : name);
        walk(field, given, name);
      }
    } else if (def.type === 'array') walk(def.element, values.flat(), path);
    else if (def.type === 'union') {
      for (const option of def.options) {
        const fitting = values.filter((value) => option.safeParse(value).success);
        walk(option, fitting, path);
      }
    } else if (def.innerType) {
      const given = values.filter((value) => value !== null);
      walk(def.innerType, given, path);
    }
  }
  walk(schema, values, '');
  return [...fields.values()].filter(Boolean);
}
