import Foundation
import SignalsFoundation
import SignalsTesting
import TestSupport
import Testing

struct FoundationTests {
    @Test func aRunLoopSchedulesAndTicks() {
        let ended = onThreads(1) { _ in
            let loop = RunLoop.current
            let ticks = Timer.publish(every: 0.001, on: loop, in: .default).autoconnect().prefix(3).count()
                .test()
            let delayed = Just(1).receive(on: loop).delay(for: .milliseconds(1), scheduler: loop).test()
            while ticks.completion == nil || delayed.completion == nil {
                _ = loop.run(mode: .default, before: Date() + 0.01)
            }
            #expect(ticks.values == [3])
            #expect(delayed.values == [1])
        }
        #expect(ended)
    }

    @Test func anOperationQueueSchedules() async {
        let queue = OperationQueue()
        let values = (1...100).publisher.receive(on: queue).delay(for: .milliseconds(1), scheduler: queue)
            .collect().values
        #expect(await values.first { _ in true } == Array(1...100))
    }

    @Test func aDataTaskSurvivesCancelsThatRaceWithReplies() throws {
        let server = try LoopbackServer { _ in .reply(200, "hello") }
        let session = URLSession(configuration: .ephemeral)
        let url = try #require(URL(string: server.address))
        var random = SeededRandom(seed: 1)
        for _ in 0..<5000 {
            let subscriber = session.dataTaskPublisher(for: url).test()
            usleep(UInt32(random.number(0...600)))
            subscriber.cancel()
        }
        let done = DispatchSemaphore(value: 0)
        let last = session.dataTaskPublisher(for: url).map(\.data).test { _ in
            done.signal()
            return .none
        }
        #expect(done.isSignalled())
        #expect(last.values == [Data("hello".utf8)])
    }
}
