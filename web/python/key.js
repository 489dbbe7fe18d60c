/** Questions are compared as JSON, so that an equal one need not be asked again. */

/** @type {WeakMap<object, number>} */
const arrayIds = new WeakMap();
let arraysSeen = 0;

/** The order of an object's parts does not count. A typed array may be large, so a number stands
 * for it. @param {unknown} question */
export const keyOf = (question) =>
  JSON.stringify(question, (_, value) => {
    if (value?.constructor === Object) {
      const names = Object.keys(value).sort();
      return Object.fromEntries(names.map((name) => [name, value[name]]));
    }
    if (!ArrayBuffer.isView(value)) return value;
    if (!arrayIds.has(value)) arrayIds.set(value, ++arraysSeen);
    return arrayIds.get(value);
  });
