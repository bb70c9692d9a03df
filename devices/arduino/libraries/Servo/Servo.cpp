#include "Servo.h"

namespace {

const unsigned TICKS_A_MICROSECOND = F_CPU / 8000000;
const unsigned FRAME_TICKS = REFRESH_INTERVAL * TICKS_A_MICROSECOND;
const unsigned REST_TICKS = 100;
// What the interrupt's own work adds to each pulse.
const unsigned OVERHEAD_TICKS = 5;

struct Slot {
  volatile uint8_t *port;  // null while detached
  uint8_t mask;
  unsigned microseconds;
};

volatile Slot slots[MAX_SERVOS];
uint8_t slotCount = 0;
volatile int8_t pulsing = -1;

class NoInterrupts {
  uint8_t status = SREG;

 public:
  NoInterrupts() { cli(); }
  ~NoInterrupts() { SREG = status; }
};

}  // namespace

// Pulses each servo in turn, then rests until the frame is over.
ISR(TIMER1_COMPA_vect) {
  int8_t next = pulsing;
  if (next < 0) {
    TCNT1 = 0;
  } else if (slots[next].port) {
    *slots[next].port &= ~slots[next].mask;
  }
  do next++;
  while (next < slotCount && !slots[next].port);
  if (next < slotCount) {
    pulsing = next;
    unsigned ticks = slots[next].microseconds * TICKS_A_MICROSECOND - OVERHEAD_TICKS;
    OCR1A = TCNT1 + ticks;
    *slots[next].port |= slots[next].mask;
  } else {
    pulsing = -1;
    unsigned soonest = TCNT1 + REST_TICKS;
    OCR1A = max(soonest, FRAME_TICKS);
  }
}

Servo::Servo() : slot(slotCount < MAX_SERVOS ? slotCount++ : INVALID_SERVO) {
  if (slot != INVALID_SERVO) slots[slot].microseconds = DEFAULT_PULSE_WIDTH;
}

uint8_t Servo::attach(int pin, int shortest, int longest) {
  if (slot == INVALID_SERVO || pin < 0 || pin >= NUM_DIGITAL_PINS) return INVALID_SERVO;
  detach();
  this->shortest = shortest;
  this->longest = longest;
  digitalWrite(pin, LOW);
  pinMode(pin, OUTPUT);
  NoInterrupts guard;
  slots[slot].port = portOutputRegister(digitalPinToPort(pin));
  slots[slot].mask = digitalPinToBitMask(pin);
  if (!(TIMSK1 & _BV(OCIE1A))) {
    TCCR1A = 0;
    TCCR1B = _BV(CS11);
    TCNT1 = 0;
    OCR1A = REST_TICKS;
    TIFR1 = _BV(OCF1A);
    TIMSK1 |= _BV(OCIE1A);
  }
  return slot;
}

void Servo::detach() {
  if (!attached()) return;
  NoInterrupts guard;
  *slots[slot].port &= ~slots[slot].mask;
  slots[slot].port = nullptr;
}

bool Servo::attached() { return slot != INVALID_SERVO && slots[slot].port; }

void Servo::write(int value) {
  writeMicroseconds(value < MIN_PULSE_WIDTH ? map(constrain(value, 0, 180), 0, 180, shortest, longest) : value);
}

void Servo::writeMicroseconds(int microseconds) {
  if (slot == INVALID_SERVO) return;
  NoInterrupts guard;
  slots[slot].microseconds = constrain(microseconds, shortest, longest);
}

// The extra microsecond undoes the rounding down in write.
int Servo::read() { return map(readMicroseconds() + 1, shortest, longest, 0, 180); }

int Servo::readMicroseconds() { return slot == INVALID_SERVO ? 0 : slots[slot].microseconds; }
