// Hopworld's bridge: it lets a Python script use this board's pins. docs/arduino.md gives the protocol.
#include <Servo.h>

const byte FIRST_PIN = 2;  // 0 and 1 carry the serial line
const byte PIN_COUNT = 20;
const byte MOST_SONARS = 4;
const byte NO_PIN = 255;
const unsigned long REPORT_MS = 15;
const unsigned long PING_MS = 60;
const unsigned long ECHO_TIMEOUT_US = 25000;  // a little over 4 m
const byte DIM_TICKS = 32;                    // of 4 microseconds

struct Sonar {
  byte trigger, echo;
};

struct Dimmer {
  volatile uint8_t *port;
  byte mask, level, sum;
};

Servo servos[MAX_SERVOS];
byte servoPins[MAX_SERVOS];
Sonar sonars[MOST_SONARS];
byte sonarCount;
volatile Dimmer dimmers[PIN_COUNT];
volatile byte dimmerCount;
byte tonePin = NO_PIN;
bool reporting;

// Servos and notes take the timers that analogWrite needs, so dimming is done here instead, on any pin.
// It gives way to other interrupts, or servos would twitch.
ISR(TIMER0_COMPA_vect, ISR_NOBLOCK) {
  OCR0A = TCNT0 + DIM_TICKS;
  for (byte i = 0; i < dimmerCount; i++) {
    volatile Dimmer &dimmer = dimmers[i];
    bool carry = (dimmer.sum += dimmer.level) < dimmer.level;
    cli();
    if (carry) *dimmer.port |= dimmer.mask;
    else *dimmer.port &= ~dimmer.mask;
    sei();
  }
}

void dim(byte pin, byte level) {
  volatile uint8_t *port = portOutputRegister(digitalPinToPort(pin));
  byte mask = digitalPinToBitMask(pin);
  noInterrupts();
  byte i = 0;
  while (i < dimmerCount && (dimmers[i].port != port || dimmers[i].mask != mask)) i++;
  if (level > 0 && level < 255) {
    if (i == dimmerCount) dimmerCount++;
    dimmers[i].port = port;
    dimmers[i].mask = mask;
    dimmers[i].level = level;
  } else if (i < dimmerCount) {
    memmove((void *)&dimmers[i], (void *)&dimmers[--dimmerCount], sizeof(Dimmer));
  }
  bitWrite(TIMSK0, OCIE0A, dimmerCount > 0);
  interrupts();
}

int servoOn(byte pin) {
  for (byte i = 0; i < MAX_SERVOS; i++) {
    if (servoPins[i] == pin) return i;
  }
  return -1;
}

void silence() {
  if (tonePin != NO_PIN) noTone(tonePin);
  tonePin = NO_PIN;
}

// Ends whatever the pin was doing.
void release(byte pin) {
  int servo = servoOn(pin);
  if (servo >= 0) {
    servos[servo].detach();
    servoPins[servo] = NO_PIN;
  }
  for (byte i = 0; i < sonarCount; i++) {
    if (sonars[i].trigger == pin) sonars[i] = sonars[--sonarCount];
  }
  if (pin == tonePin) silence();
  dim(pin, 0);
}

bool turnServo(byte pin, unsigned microseconds) {
  int servo = servoOn(pin);
  if (servo < 0) servo = servoOn(NO_PIN);
  if (servo < 0) return false;
  servos[servo].writeMicroseconds(microseconds);
  if (servoPins[servo] != pin) {
    release(pin);
    servoPins[servo] = pin;
    servos[servo].attach(pin);
  }
  return true;
}

bool obey(char command, unsigned pin, unsigned value) {
  if (pin < FIRST_PIN || pin >= PIN_COUNT) return false;
  if (command == 'S' && value >= MIN_PULSE_WIDTH && value <= MAX_PULSE_WIDTH) return turnServo(pin, value);
  if (command == 'I' && value <= 1) {
    release(pin);
    pinMode(pin, value ? INPUT_PULLUP : INPUT);
  } else if (command == 'W' && value <= 255) {
    release(pin);
    digitalWrite(pin, value >= 128);
    pinMode(pin, OUTPUT);
    dim(pin, value);
  } else if (command == 'T' && value >= 31 && value <= 20000) {
    release(pin);
    silence();
    tone(tonePin = pin, value);
  } else if (command == 'U' && value >= FIRST_PIN && value < PIN_COUNT) {
    release(pin);
    if (sonarCount == MOST_SONARS) return false;
    sonars[sonarCount++] = {byte(pin), byte(value)};
  } else {
    return false;
  }
  return true;
}

void greet() {
  for (byte pin = FIRST_PIN; pin < PIN_COUNT; pin++) obey('I', pin, 0);
  Serial.print(F("\nHOPWORLD 1\n"));
  reporting = true;
}

// Takes " 123" off the front of the text.
bool takeNumber(char *&text, unsigned &number) {
  if (text[0] != ' ' || !isDigit(text[1])) return false;
  unsigned long whole = strtoul(text + 1, &text, 10);
  number = whole;
  return number == whole;
}

void handle(char *line) {
  unsigned pin, value, count;
  char *rest = line + 1;
  if (!strcmp(line, "?")) {
    greet();
  } else if (!strcmp(line, "Q")) {
    silence();
    reporting = false;
  } else if (*line && takeNumber(rest, pin) && takeNumber(rest, value) && takeNumber(rest, count) && !*rest) {
    Serial.print(obey(*line, pin, value) ? F("OK ") : F("NO "));
    Serial.print(count);
    Serial.print('\n');
  }
}

void listen() {
  static char line[24];
  static byte length;
  while (Serial.available()) {
    char letter = Serial.read();
    if (letter == '\n') {
      if (length < sizeof line) {  // a longer line is noise
        line[length] = 0;
        handle(line);
      }
      length = 0;
    } else if (letter != '\r' && length < sizeof line) {
      line[length++] = letter;
    }
  }
}

void report() {
  unsigned long levels = 0;
  for (byte pin = FIRST_PIN; pin < PIN_COUNT; pin++) bitWrite(levels, pin, digitalRead(pin));
  Serial.print(F("R "));
  Serial.print(levels, HEX);
  for (byte pin = A0; pin <= A5; pin++) {
    analogRead(pin);  // a weak sensor needs the first reading to settle
    Serial.print(' ');
    Serial.print(analogRead(pin));
  }
  Serial.print('\n');
}

// One sensor at a time, or they would hear each other.
void ping() {
  static byte turn;
  Sonar sonar = sonars[turn++ % sonarCount];
  digitalWrite(sonar.trigger, LOW);
  pinMode(sonar.trigger, OUTPUT);
  delayMicroseconds(2);
  digitalWrite(sonar.trigger, HIGH);
  delayMicroseconds(10);
  digitalWrite(sonar.trigger, LOW);
  pinMode(sonar.echo, INPUT);
  unsigned long microseconds = pulseInLong(sonar.echo, HIGH, ECHO_TIMEOUT_US);
  Serial.print(F("E "));
  Serial.print(sonar.echo);
  Serial.print(' ');
  Serial.print(microseconds);
  Serial.print('\n');
}

bool isDue(unsigned long &last, unsigned long interval) {
  if (millis() - last < interval) return false;
  last = millis();
  return true;
}

void setup() {
  memset(servoPins, NO_PIN, sizeof servoPins);
  TCCR0A = 0;  // plain counting, so that OCR0A can be set many times a round; millis does not notice
  Serial.begin(115200);
}

void loop() {
  static unsigned long lastReport, lastPing;
  listen();
  if (reporting && isDue(lastReport, REPORT_MS)) report();
  if (reporting && sonarCount && isDue(lastPing, PING_MS)) ping();
}
