import Signals

/// The headline workloads. Each does `count` operations.
enum Workloads {
    typealias Numbers = PassthroughSubject<Int, Never>

    private final class Model {
        @Published var number = 0
    }

    static func send(_ count: Int) {
        drive(count) { $0 }
    }

    static func chain(_ count: Int) {
        drive(count) { $0.map { $0 &+ 1 }.filter { $0 >= 0 }.map { $0 &* 2 } }
    }

    static func sequence(_ count: Int) {
        consume(
            (0..<count).publisher.map { $0 &+ 1 }.filter { $0 & 1 == 0 }.reduce(0, &+).sink { consume($0) })
    }

    static func fanOut(_ count: Int) {
        let (subject, tally) = (Numbers(), Tally())
        let sinks = (0..<100).map { _ in subject.sink { _ in tally.count += 1 } }
        for value in 0..<count { subject.send(value) }
        tally.expect(atLeast: count * 100)
        consume(sinks)
    }

    static func combineLatest(_ count: Int) {
        driveTwo(count) { $0.combineLatest($1) }
    }

    static func merge(_ count: Int) {
        driveTwo(count) { $0.merge(with: $1) }
    }

    /// One operation is a pair: a send on each side.
    static func zip(_ count: Int) {
        driveTwo(2 * count) { $0.zip($1) }
    }

    static func flatMap(_ count: Int) {
        drive(count) { $0.flatMap { Just($0).eraseToAnyPublisher() } }
    }

    static func switchToLatest(_ count: Int) {
        drive(count) { $0.map { Just($0) }.switchToLatest() }
    }

    static func subscribeAndCancel(_ count: Int) {
        let subject = Numbers()
        for _ in 0..<count {
            subject.map { $0 &+ 1 }.filter { $0 > 0 }.map { $0 &* 2 }.sink { consume($0) }.cancel()
        }
    }

    static func manySinks(_ count: Int) {
        let subject = Numbers()
        for sink in (0..<count).map({ _ in subject.sink { consume($0) } }) { sink.cancel() }
    }

    static func form(_ count: Int) {
        let (name, password, tally) = (
            PassthroughSubject<String, Never>(), PassthroughSubject<String, Never>(), Tally()
        )
        let sink = name.removeDuplicates().combineLatest(password.removeDuplicates())
            .map { !$0.isEmpty && $1.utf8.count > 8 }
            .sink { _ in tally.count += 1 }
        let texts = ["ada", "lovelace", "plum-Orb41"]
        for index in 0..<count { (index & 1 == 0 ? name : password).send(texts[index % 3]) }
        tally.expect(atLeast: count - 1)
        consume(sink)
    }

    static func twoThreads(_ count: Int) {
        let (subject, tally) = (Numbers(), Tally())
        let sink = subject.sink { _ in tally.count += 1 }
        DispatchQueue.concurrentPerform(iterations: 2) { _ in
            for value in 0..<count / 2 { subject.send(value) }
        }
        tally.expect(atLeast: count)
        consume(sink)
    }

    static func currentValue(_ count: Int) {
        let (subject, tally) = (CurrentValueSubject<Int, Never>(0), Tally())
        let sink = subject.sink { _ in tally.count += 1 }
        for value in 0..<count { subject.send(value) }
        tally.expect(atLeast: count)
        consume(sink)
    }

    static func assign(_ count: Int) {
        let (subject, tally) = (Numbers(), Tally())
        let binding = subject.assign(to: \.count, on: tally)
        for value in 1...count { subject.send(value) }
        tally.expect(atLeast: count)
        consume(binding)
    }

    static func published(_ count: Int) {
        let (model, tally) = (Model(), Tally())
        let sink = model.$number.sink { _ in tally.count += 1 }
        for value in 0..<count { model.number = value }
        tally.expect(atLeast: count)
        consume(sink)
    }

    private static func drive<P: Publisher>(_ count: Int, _ build: (Numbers) -> P) where P.Failure == Never {
        let (subject, tally) = (Numbers(), Tally())
        let sink = build(subject).sink { _ in tally.count += 1 }
        for value in 0..<count { subject.send(value) }
        tally.expect(atLeast: count)
        consume(sink)
    }

    private static func driveTwo<P: Publisher>(_ count: Int, _ build: (Numbers, Numbers) -> P)
    where P.Failure == Never {
        let (left, right, tally) = (Numbers(), Numbers(), Tally())
        let sink = build(left, right).sink { _ in tally.count += 1 }
        for value in 0..<count / 2 {
            left.send(value)
            right.send(value)
        }
        tally.expect(atLeast: count / 2)
        consume(sink)
    }
}
