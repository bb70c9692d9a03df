// avr8js wakes a timer at every count, two million times a second for a servo, and spends most of its time so.
// This lets one sleep until it nears a count at which something happens. It leans on the pinned version's insides.
"use strict";

function quicken(cpu, timer) {
  const { config } = timer;
  const count = timer.count;

  function countsToSpare() {
    const { tcnt, TOP, ocrA, ocrB } = timer;
    return Math.max(Math.min(tcnt, TOP - tcnt, Math.abs(ocrA - tcnt), Math.abs(ocrB - tcnt)) - 1, 1);
  }

  timer.count = (reschedule = true, external = false) => {
    const schedulesItself = timer.updateDivider;
    count(false, external);
    if (reschedule && timer.divider && !schedulesItself) {
      cpu.addClockEvent(timer.count, timer.lastCycle + countsToSpare() * timer.divider - cpu.cycles);
    }
  };

  // A write can move those counts, so the timer catches up before it and looks again after it.
  for (const register of [config.TCCRA, config.TCCRB, config.TCNT, config.OCRA, config.OCRB, config.ICR]) {
    const write = cpu.writeHooks[register];
    if (!register || !write) continue;
    cpu.writeHooks[register] = (...details) => {
      if (!timer.updateDivider && !timer.tcntUpdated) count(false);
      const handled = write(...details);
      cpu.updateClockEvent(timer.count, 1);
      return handled;
    };
  }
}

module.exports = { quicken };
