// A proximity alarm. When something is nearer than 5 cm, the bulb flashes and the servo
// turns to 90 degrees. After 10 seconds the servo goes back to 0, and rests for a second.
#include <Servo.h>

const int TRIGGER = 7;
const int ECHO = 6;
const int BULB = 13;
const int SERVO = 9;

const float NEAR_CM = 5;
const float ERROR_CM = 0.25;  // a reading can be this much too short
const int ALARM_SECONDS = 10;

Servo servo;

void setup() {
  pinMode(TRIGGER, OUTPUT);
  pinMode(ECHO, INPUT);
  pinMode(BULB, OUTPUT);
  servo.attach(SERVO);
  servo.write(0);
  Serial.begin(9600);
  Serial.println("Ready");
}

void loop() {
  if (isNear()) {
    soundAlarm();
  }
}

bool isNear() {
  delay(30);  // let the last echo die away
  digitalWrite(TRIGGER, HIGH);
  delayMicroseconds(10);
  digitalWrite(TRIGGER, LOW);
  long microseconds = pulseIn(ECHO, HIGH, 30000);
  // With no echo pulseIn gives 0, and that is not near.
  return microseconds > 0 && microseconds / 58.0 + ERROR_CM < NEAR_CM;
}

void soundAlarm() {
  servo.write(90);
  for (int left = ALARM_SECONDS; left > 0; left--) {
    Serial.print(left);
    Serial.println(" s left");
    for (int flash = 0; flash < 2; flash++) {
      digitalWrite(BULB, HIGH);
      delay(250);
      digitalWrite(BULB, LOW);
      delay(250);
    }
  }
  servo.write(0);
  delay(1000);
  Serial.println("Ready");
}
