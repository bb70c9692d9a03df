// A stand-in for the Arduino IDE's Servo library, used only on a computer that lacks it.
// Like that one, it drives up to twelve servos from Timer1, so analogWrite stops working on pins 9 and 10.
#pragma once
#include <Arduino.h>

#define MIN_PULSE_WIDTH 544
#define MAX_PULSE_WIDTH 2400
#define DEFAULT_PULSE_WIDTH 1500
#define REFRESH_INTERVAL 20000
#define MAX_SERVOS 12
#define INVALID_SERVO 255

class Servo {
 public:
  Servo();
  uint8_t attach(int pin, int shortest = MIN_PULSE_WIDTH, int longest = MAX_PULSE_WIDTH);
  void detach();
  bool attached();
  void write(int degreesOrMicroseconds);
  void writeMicroseconds(int microseconds);
  int read();
  int readMicroseconds();

 private:
  uint8_t slot;
  int shortest = MIN_PULSE_WIDTH;
  int longest = MAX_PULSE_WIDTH;
};
