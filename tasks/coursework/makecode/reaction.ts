// The reaction game. Press A to start, then answer ten symbols as fast as you can:
// left arrow A, right arrow B, square A+B, chessboard shake. Right is +1, wrong is -2.
function play () {
    score = 0
    totalTime = 0
    basic.clearScreen()
    for (let index = 0; index < 10; index++) {
        playRound()
    }
    average = Math.round(totalTime / 10)
    serial.writeLine("score " + score)
    serial.writeLine("average " + average + " ms")
    basic.showString("Score " + score)
    basic.showString("" + average + " ms")
}
// The display is blank before every symbol, so that a repeat can be seen, and until both buttons are up.
function playRound () {
    basic.pause(randint(500, 1500))
    while (input.buttonIsPressed(Button.A) || input.buttonIsPressed(Button.B)) {
        basic.pause(10)
    }
    wanted = randint(0, 3)
    choice = ""
    shownAt = input.runningTime()
    symbols[wanted].showImage(0, 0)
    while (choice == "") {
        basic.pause(10)
    }
    basic.clearScreen()
    totalTime += chosenAt - shownAt
    // The other button may still be on its way down.
    basic.pause(100)
    if (choice == answers[wanted]) {
        score += 1
    } else {
        score += -2
    }
}
// The first move after a symbol is the choice. The other button within 100 ms makes it A+B.
function choose (move: string) {
    if (choice == "") {
        choice = move
        chosenAt = input.runningTime()
    } else if (input.runningTime() - chosenAt <= 100) {
        if (choice == "A" && move == "B" || choice == "B" && move == "A") {
            choice = "A+B"
        }
    }
}
// "On button pressed" waits for the button to come up again, which is too late for a reaction time.
control.onEvent(EventBusSource.MICROBIT_ID_BUTTON_A, EventBusValue.MICROBIT_BUTTON_EVT_DOWN, function () {
    choose("A")
})
control.onEvent(EventBusSource.MICROBIT_ID_BUTTON_B, EventBusValue.MICROBIT_BUTTON_EVT_DOWN, function () {
    choose("B")
})
// The simulator's A+B button sends only this event.
control.onEvent(EventBusSource.MICROBIT_ID_BUTTON_AB, EventBusValue.MICROBIT_BUTTON_EVT_DOWN, function () {
    choose("A+B")
})
input.onGesture(Gesture.Shake, function () {
    choose("shake")
})
let chosenAt = 0
let shownAt = 0
let choice = ""
let wanted = 0
let average = 0
let totalTime = 0
let score = 0
let answers: string[] = []
let symbols: Image[] = []
symbols = [
    images.arrowImage(ArrowNames.West),
    images.arrowImage(ArrowNames.East),
    images.iconImage(IconNames.Square),
    images.iconImage(IconNames.Chessboard)
]
answers = ["A", "B", "A+B", "shake"]
basic.forever(function () {
    choice = ""
    basic.showString("A")
    while (choice == "") {
        basic.pause(10)
    }
    if (choice == "A") {
        play()
    }
})
