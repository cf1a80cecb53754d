import Signals
import TestSupport
import Testing

extension ContractTests {
    /// What `receive(on:)` and `delay` deliver keeps its place among all of a serial scheduler's work.
    struct Order {
        enum Hop: CaseIterable {
            case receiveOn, delay
        }

        private let clock = VirtualScheduler()
        private let log = Shared<[String]>([])

        private func watch(_ source: some Publisher<String, Never>, through hop: Hop) -> AnyCancellable {
            let moved =
                switch hop {
                case .receiveOn: source.receive(on: clock).eraseToAnyPublisher()
                case .delay: source.delay(for: 1, scheduler: clock).eraseToAnyPublisher()
                }
            return moved.sink { _ in
                note("end")
            } receiveValue: {
                note($0)
            }
        }

        private func note(_ event: String) {
            log.update { $0.append(event) }
        }

        @Test(arguments: Hop.allCases, 1...20)
        func pipelinesAndOtherJobsKeepOneOrder(through hop: Hop, seed: Int) {
            let subjects = (0..<3).map { _ in PassthroughSubject<String, Never>() }
            let sinks = subjects.map { watch($0, through: hop) }
            let events = (0..<30).map { "\($0)" }
            var random = SeededRandom(seed: seed)
            for event in events {
                let index = random.number(0...subjects.count)
                if index < subjects.count {
                    subjects[index].send(event)
                } else {
                    clock.schedule(after: clock.now.advanced(by: hop == .delay ? 1 : 0)) { note(event) }
                }
            }
            withExtendedLifetime(sinks) { clock.advance(by: 1) }
            #expect(log.value == events)
        }

        @Test(arguments: Hop.allCases)
        func aCompletionKeepsItsPlace(through hop: Hop) {
            let (first, second) = (PassthroughSubject<String, Never>(), PassthroughSubject<String, Never>())
            let sinks = [watch(first, through: hop), watch(second, through: hop)]
            first.send("a")
            second.send("b")
            first.send(completion: .finished)
            second.send("c")
            withExtendedLifetime(sinks) { clock.advance(by: 1) }
            #expect(log.value == ["a", "b", "end", "c"])
        }

        @Test func aLaterJobOnARealQueueFindsEveryValueDelivered() {
            let (queue, subject) = (DispatchQueue(label: "order"), PassthroughSubject<String, Never>())
            let sink = subject.receive(on: queue).sink { note($0) }
            for round in 1...50 {
                for _ in 0..<100 { subject.send("") }
                #expect(queue.sync { log.value.count } == round * 100)
            }
            sink.cancel()
        }
    }
}
