export const T = {
  horizon: 8,
  prior: 0.3,
  steep: 3,
  fresh: 1.2,
  danger: 0.5,
  tired: 0.5,
  lambda: 0.3,
  trust: 40,
  tempo: 0.15,
  fig: 1,
  sectors: 1,
};
