import Foundation
import SignalsFoundation
import SignalsTesting
import TestSupport
import Testing

/// Code as people write it for Combine, with only the import changed.
struct CombineCodeTests {
    @MainActor class Login: ObservableObject {
        @Published var name = ""
        @Published private(set) var isValid = false

        init() {
            $name.map(\.count).map { $0 >= 3 }.removeDuplicates().assign(to: &$isValid)
        }
    }

    @MainActor final class AdminLogin: Login {
        @Published var code = 0
    }

    struct Countdown: Publisher {
        typealias Output = Int
        typealias Failure = Never

        final class Inner<S: Subscriber>: Subscription where S.Input == Int {
            var subscriber: S?
            var left = 3

            func request(_ demand: Subscribers.Demand) {
                var demand = demand
                while demand > 0, left > 0, let subscriber {
                    left -= 1
                    demand += subscriber.receive(left) - 1
                }
                if left == 0 { subscriber.take()?.receive(completion: .finished) }
            }

            func cancel() { subscriber = nil }
        }

        func receive<S>(subscriber: S) where S: Subscriber, Never == S.Failure, Int == S.Input {
            let inner = Inner<S>()
            inner.subscriber = subscriber
            subscriber.receive(subscription: inner)
        }
    }

    @MainActor @Test func aViewModelAnnouncesItsOwnAndInheritedProperties() {
        let model = AdminLogin()
        var (changes, bag) = (0, Set<AnyCancellable>())
        model.objectWillChange.sink { changes += 1 }.store(in: &bag)
        model.name = "ada"
        model.code = 1
        #expect(model.isValid)
        #expect(changes == 3)
    }

    @Test func anObjectWithNoPublishedPropertyCanStillAnnounce() {
        final class Manual: ObservableObject {}
        let object = Manual()
        let subscriber = object.objectWillChange.test()
        object.objectWillChange.send()
        Manual().objectWillChange.send()
        #expect(subscriber.values.count == 1)
    }

    @Test func aCustomPublisherWorksWithOperatorsAndSubscriberClasses() {
        final class Box { var number = 9 }
        let box = Box()
        var seen: [Int] = []
        Countdown().map { $0 + 1 }.subscribe(Subscribers.Assign(object: box, keyPath: \.number))
        Countdown().subscribe(
            Subscribers.Sink(receiveCompletion: { _ in seen.append(-1) }, receiveValue: { seen.append($0) }))
        #expect(box.number == 1)
        #expect(seen == [2, 1, 0, -1])
    }

    @Test func notificationsPassThroughDecodeAndRecoverFromErrors() {
        let (center, name) = (NotificationCenter(), Notification.Name("news"))
        let subscriber = center.publisher(for: name)
            .flatMap { notification in
                Just(notification)
                    .tryMap { try #require($0.userInfo?["data"] as? Data) }
                    .decode(type: Int.self, decoder: JSONDecoder())
                    .catch { _ in Just(-1) }
            }
            .test()
        for text in ["1", "x", "2", "3"] {
            if text == "3" { subscriber.cancel() }
            center.post(name: name, object: nil, userInfo: ["data": Data(text.utf8)])
        }
        #expect(subscriber.values == [1, -1, 2])
    }

    @Test func aTenOperatorPipelineTypeChecks() {
        let clock = VirtualScheduler()
        let (name, password) = (
            CurrentValueSubject<String, Never>(" Ada "), CurrentValueSubject<String, Never>("x")
        )
        let subscriber = name.map { $0.trimmingCharacters(in: .whitespaces) }
            .filter { !$0.isEmpty }
            .debounce(for: .milliseconds(500), scheduler: clock)
            .removeDuplicates()
            .flatMap { Just($0.lowercased()) }
            .combineLatest(password)
            .map { "\($0):\($1)" }
            .scan("") { $0 + $1 }
            .receive(on: clock)
            .eraseToAnyPublisher()
            .test()
        clock.advance(by: 1)
        #expect(subscriber.values == ["ada:x"])
    }
}
