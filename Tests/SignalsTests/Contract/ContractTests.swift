import SignalsTesting
import TestSupport
import Testing

struct ContractTests {
    @Test(arguments: specimens, [false, true])
    func unlimitedDemandRunsToTheEnd(of specimen: Specimen, fails: Bool) {
        let rig = Rig(fails: fails)
        let run = rig.run(specimen, demand: .unlimited)
        #expect(run.subscriber.violations == [])
        #expect(run.ending != nil)
        if !specimen.traits.contains(.ownEnding) { #expect((run.ending == "finished") == !fails) }
        #expect(rig.liveClosures.value == 0)
    }

    @Test(arguments: specimens, [1, 2, 4])
    func fixedDemandGivesThatMany(of specimen: Specimen, count: Int) {
        let all = Rig().run(specimen, demand: .unlimited).values
        let run = Rig().run(specimen, demand: .max(count))
        #expect(run.subscriber.violations == [])
        #expect(run.values.isEmpty == all.isEmpty)
        if !specimen.traits.contains(.lossy) { #expect(run.values == Array(all.prefix(count))) }
    }

    @Test(arguments: specimens)
    func noDemandMeansNoWork(for specimen: Specimen) {
        let rig = Rig()
        let run = rig.run(specimen, demand: .none)
        #expect(run.subscriber.subscription != nil)
        #expect(run.values == [])
        if !specimen.traits.contains(.eager) { #expect(rig.work.value == 0) }
    }

    @Test(arguments: specimens, [false, true])
    func laterDemandLosesNothing(of specimen: Specimen, fails: Bool) {
        let rig = Rig(fails: fails)
        let run = rig.run(specimen, demand: .none)
        for _ in 0..<50 {
            run.subscriber.request(.max(1))
            rig.settle()
        }
        expect(run, toMatchUnlimitedRunOf: specimen, on: Rig(fails: fails))
        #expect(rig.liveClosures.value == 0)
    }

    @Test(arguments: specimens)
    func returnedDemandAddsUp(for specimen: Specimen) {
        let run = Rig().run(specimen, demand: .max(1)) { _, _ in .max(1) }
        expect(run, toMatchUnlimitedRunOf: specimen, on: Rig())
    }

    @Test(arguments: specimens)
    func requestsFromInsideReceiveDoNotGrowTheStack(of specimen: Specimen) {
        let run = Rig(length: 20_000).run(specimen, demand: .max(1)) { subscriber, _ in
            subscriber.request(.max(1))
            return .none
        }
        expect(run, toMatchUnlimitedRunOf: specimen, on: Rig(length: 20_000))
    }

    @Test(arguments: specimens)
    func cancellingBeforeAnyDemandReleasesEverything(in specimen: Specimen) {
        let rig = Rig()
        let run = rig.run(specimen, demand: .none)
        let ending = run.ending
        run.subscriber.cancel()
        run.subscriber.request(.unlimited)
        rig.settle()
        #expect(run.values == [])
        #expect(run.ending == ending)
        #expect(rig.liveClosures.value == 0)
        #expect(rig.clock.nextDate == nil)
    }

    @Test(arguments: specimens)
    func nothingFollowsACancelInsideTheHandshake(of specimen: Specimen) {
        let rig = Rig()
        var arrivals = 0
        specimen.build(rig).subscribe(
            AnySubscriber { subscription in
                subscription.cancel()
                subscription.request(.unlimited)
            } receiveValue: { _ in
                arrivals += 1
                return .none
            } receiveCompletion: { _ in
                arrivals += 1
            })
        rig.settle()
        #expect(arrivals == 0)
        #expect(rig.liveClosures.value == 0)
    }

    @Test(arguments: specimens, [Subscribers.Demand.max(1), .unlimited])
    func nothingFollowsACancelAtAnyValue(of specimen: Specimen, demand: Subscribers.Demand) {
        let total = Rig().run(specimen, demand: demand) { _, _ in .max(1) }.values.count
        for last in stride(from: 1, through: total, by: 1) {
            let rig = Rig()
            let run = rig.run(specimen, demand: demand) { subscriber, count in
                if count == last { subscriber.cancel() }
                return .max(1)
            }
            #expect(run.values.count == last)
            #expect(run.ending == nil)
            #expect(rig.liveClosures.value == 0)
            #expect(rig.clock.nextDate == nil)
        }
    }

    @Test(arguments: specimens)
    func requestsFromManyThreadsAllCount(for specimen: Specimen) {
        let all = Rig(length: 2000).run(specimen, demand: .unlimited).values
        let rig = Rig(length: 2000)
        let run = rig.run(specimen, demand: .none)
        #expect(onThreads(4) { _ in for _ in 0..<250 { run.subscriber.request(.max(1)) } })
        rig.settle()
        #expect(run.subscriber.violations == [])
        if !specimen.traits.contains(.lossy) { #expect(run.values == Array(all.prefix(1000))) }
    }

    @Test(arguments: specimens)
    func aCancelThatRacesWithDeliveryReleasesEverything(in specimen: Specimen) {
        let rig = Rig(length: 500)
        let run = rig.run(specimen, demand: .none)
        let ended = onThreads(2) { thread in
            for count in 0..<200 {
                if thread == 1 && count == 100 { run.subscriber.cancel() }
                run.subscriber.request(.max(1))
            }
        }
        rig.settle()
        #expect(ended)
        #expect(run.subscriber.violations == [])
        #expect(rig.liveClosures.value == 0)
    }

    private func expect(_ run: Rig.Run, toMatchUnlimitedRunOf specimen: Specimen, on rig: Rig) {
        let reference = rig.run(specimen, demand: .unlimited)
        #expect(run.subscriber.violations == [])
        #expect(run.ending == reference.ending)
        if !specimen.traits.contains(.lossy) { #expect(run.values == reference.values) }
    }
}
